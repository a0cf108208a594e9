const NAMES: Record<string, string> = { github: "GitHub", google: "Google" };

/** Gives a sign-in provider's name, as it writes that itself. */
export function providerName(provider: string): string {
  return NAMES[provider] ?? provider;
}
