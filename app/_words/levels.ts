/** Each ladder level's name, and what is new in it, from the first up. */
export const LEVEL_WORDS: readonly { name: string; novelty: string }[] = [
  { name: "First steps", novelty: "Small numbers, up to 12." },
  { name: "The foothills", novelty: "The numbers go up to 32." },
  { name: "The hundred", novelty: "The numbers go up to 100." },
  { name: "The thousand", novelty: "The numbers go up to 1,000: too many to learn by heart." },
  { name: "Upside down", novelty: "Now whoever reaches 0 loses." },
  { name: "The mirror", novelty: "Reaching 0 still loses, from numbers up to 200." },
  { name: "Thirds", novelty: "Reaching 0 wins again. You can subtract 2, and you divide by 3." },
  { name: "Quarters", novelty: "You can subtract up to 3, and you divide by 4." },
  { name: "Twisted thirds", novelty: "You divide by 3, and whoever reaches 0 loses." },
  { name: "Twin peaks", novelty: "The first rules again, on two heaps at once." },
  { name: "The ridge", novelty: "There are three heaps." },
  { name: "The summit", novelty: "Three heaps, where you can subtract 2 and you divide by 3." },
];

/** Titles a level, counted from 1: "Level 2: The foothills". */
export function titleLevel(level: number): string {
  return `Level ${level}: ${LEVEL_WORDS[level - 1]?.name}`;
}
