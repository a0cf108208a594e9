/** The id of the part of a tournament's results that shows a round. */
export const ROUND_ID: string = "round";

/** Links to the matches of one round, on the page of its tournament's results. */
export function roundLink(classId: number, tournamentId: number, round: number): string {
  return `/classes/${classId}/tournaments/${tournamentId}?round=${round}#${ROUND_ID}`;
}
