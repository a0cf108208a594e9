declare module "edmonds-blossom-fixed" {
  /** Finds a matching of greatest weight. Gives each vertex's partner, or -1 where it has none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    mostPairs: boolean,
  ): number[];
}
