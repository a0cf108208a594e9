// Outside Next there is no request to take a language from, so components under test speak English.
import { vi } from "vitest";
import { words } from "./english";

vi.mock("next-intl", async (original) => ({
  ...(await original()),
  useTranslations: () => words.t,
  useFormatter: () => words.format,
  useLocale: () => "en-GB",
}));

vi.mock("next-intl/server", () => ({
  getTranslations: async () => words.t,
  getFormatter: async () => words.format,
  getLocale: async () => "en-GB",
  getMessages: async () => words.messages,
}));
