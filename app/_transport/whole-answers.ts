// The content type of the pages and action replies that Next's router fetches.
const REACT_STREAM: string = "text/x-component";

/**
 * Holds each of the router's answers back until all of it has arrived. Next draws an answer as it
 * streams in, so a connection lost halfway would swap the page for an error. Held back, the answer
 * is just a failed request, which leaves the page as it was.
 */
export function waitForWholeAnswers(): void {
  const fetchStream = window.fetch;
  window.fetch = async (input, options): Promise<Response> => {
    const answer = await fetchStream(input, options);
    if (answer.headers.get("content-type")?.startsWith(REACT_STREAM)) {
      await answer.clone().arrayBuffer();
    }
    return answer;
  };
}
