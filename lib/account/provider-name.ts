const NAMES: Record<string, string> = { github: "GitHub", google: "Google" };

/** Gives a sign-in provider's display name, such as "GitHub". */
export function providerName(provider: string): string {
  return NAMES[provider] ?? provider;
}
