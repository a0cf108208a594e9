import english from "../../../messages/en.json";

declare module "next-intl" {
  /** Types every key, and its arguments, by the English catalogue. */
  interface AppConfig {
    Messages: typeof english;
  }
}
