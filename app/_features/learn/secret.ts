import { keep, readKept } from "@/app/_ui/browser/kept";

// The offline page knows nobody, so the browser remembers for it whether its pupil may read the rule.

const KEPT_AS: string = "rule is secret";

/** Remembers whether the rule is kept from this browser's pupil. */
export function noteRuleSecret(isSecret: boolean): void {
  keep(KEPT_AS, isSecret);
}

/** Says whether the rule was kept from this browser's pupil when the site was last reached. */
export function wasRuleSecret(): boolean {
  return readKept<boolean>(KEPT_AS) ?? false;
}
