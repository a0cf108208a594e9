/** The ways in which TLS fails, as Node and the driver word them, and the setting that mends each. */
const ADVICE: [RegExp, string][] = [
  [
    /does not support SSL/,
    "If it is on a private network, add sslmode=disable to its connection string.",
  ],
  [
    /does not match certificate/,
    "Connect by the name that is on its certificate or, on a private network, add sslmode=disable to its connection string.",
  ],
  [
    /self.signed certificate|unable to (verify|get).* certificate/,
    "Put the certificate of the authority that signed the server's in DATABASE_CA_CERT or, on a private network, add sslmode=disable to its connection string.",
  ],
];

/** Says which setting would mend a connection that failed over TLS. Undefined for any other failure. */
export function tlsAdvice(cause: string): string | undefined {
  return ADVICE.find(([failure]) => failure.test(cause))?.[1];
}
