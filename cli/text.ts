import { DecodeStream } from "encoding-sniffer";
import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";

/** Streams a file's text: UTF-8, unless a byte order mark says otherwise, as PowerShell's does. */
export function openText(file: string): Readable {
  const decoder = new DecodeStream({ userEncoding: "utf-8" });
  return pipeline(createReadStream(file), decoder, () => {}); // The reader gets any error.
}
