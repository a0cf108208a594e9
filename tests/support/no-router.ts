// Outside Next there is no router, and components under test follow no link.
import { vi } from "vitest";

vi.mock("next/navigation", async (original) => ({
  ...(await original()),
  useRouter: () => ({}),
  useSearchParams: () => new URLSearchParams(),
}));
