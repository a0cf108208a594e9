import type { ReactNode } from "react";
import { SignInLink } from "@/app/_shell/sign-in-link";

/** Some words of a message, as the link to create an account. */
export function signUp(words: ReactNode): ReactNode {
  return (
    <SignInLink page="/sign-up" className="link">
      {words}
    </SignInLink>
  );
}

/** Some words of a message, as the link to sign in. */
export function signIn(words: ReactNode): ReactNode {
  return <SignInLink className="link">{words}</SignInLink>;
}
