import { generate } from "selfsigned";

// The numbers that X.509 gives to two kinds of alternative name.
const DNS_NAME = 2 as const;
const IP_ADDRESS = 7 as const;

/**
 * Makes a self-signed certificate and its key, for the loopback address and the host names that
 * lead to it.
 */
export async function loopbackCertificate(
  name: string = "localhost",
): Promise<{ cert: string; key: string }> {
  const altNames = [
    { type: DNS_NAME, value: name },
    { type: IP_ADDRESS, ip: "127.0.0.1" },
  ];
  const { cert, private: key } = await generate([{ name: "commonName", value: name }], {
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      { name: "subjectAltName", altNames },
    ],
  });
  return { cert, key };
}
