import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Host } from "@/app/_shell/host";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";

export const metadata: Metadata = publicPage("/privacy", {
  title: "Privacy",
  description: "What this site stores, and for how long.",
});

const STORED: Record<string, string> = {
  "An account":
    "Your name, when you joined, and scrambled forms of your password and recovery code. If you use GitHub or Google, your number there instead of a password. If an admin hides you from the leaderboards, that too. It is kept until you delete it.",
  "A guest":
    "A made-up name, any nickname that you give for duels, when you first played, and the day you last played. After 60 days without playing, a guest who is in no class is cleared away as new guests arrive.",
  "Games and sprints":
    "Every move and answer, when you played, and the scores that come of them, for as long as your account or guest is kept. Practice, and sprints without the clock, are not stored.",
  Duels:
    "The games, and who played them. If you delete your account, your friend keeps the games without your name. An invitation that nobody accepts stops working after a week, and is then cleared away. When a guest who is in no class signs in to an account, their duels move to that account. When a guest signs out, their duels end.",
  Classes:
    "Your name in the class, when you joined and a summary of your play since, until you leave, are removed or the class is deleted. Your contest runs go when the class does, and your places in its tournaments when you leave. A class that you teach is kept, with its name, teachers, tasks, tournaments and contests, and when a teacher last opened it, until one of its teachers deletes it, or the last of them deletes their account.",
  "Your network address":
    "Only in a scrambled form, to count new accounts, new guests and wrong guesses. Wrong guesses at each name, and how many games you start in a minute, are counted too. A count lasts an hour at most, and is then cleared away as others are made.",
  "In your browser":
    "A cookie that keeps you signed in for up to 61 days after you last play, and a few that signing in needs until the browser closes. Until you close it, a tab also keeps your player number, a random number for joining a class, your marks on the grid, a sprint in play, your last result, which of your class's announcements you have seen, and anything not yet sent. The browser keeps your notes from the board, and when a guest was last offered an account. All of these are forgotten when you sign out or someone else signs in.",
};

const ABOUT_PUPILS: Record<string, string> = {
  "What is stored":
    "The name that the teacher or the child typed, which can be just a first name; the class; the code on their card; when they joined; and their games, tasks, tournament matches, sprints and contest runs, with each move and when they were played. We ask for no e-mail address, age, photograph or school, and there is no chat.",
  "Who sees it":
    "The class's teachers see the name, the results and the games, can download the results, and hold the card, which signs in as the child. Classmates see the name and scores in the class, and the name in a duel or a match. The teacher can show a match's games to the class. While the teacher keeps joining open, anyone with the class's code can join, and see what a classmate does. A pupil is on no public leaderboard, and anyone else who plays them sees a made-up name. Whoever runs this site can see all that is stored.",
  "For how long":
    "Until a teacher removes the pupil or deletes the class. Nothing is deleted unasked: once a class has gone unused for a year, it asks its teachers whether to delete it.",
  "How it is deleted":
    "Ask the teacher. Removing a pupil deletes their name, card, games and results at once. The other player in a duel keeps its moves, without the name. Results that a teacher has downloaded, and backups of the site, last until their keepers delete them.",
  "Getting a copy":
    "Sign in with the child's card, press their name at the top of the page, and then “Download my data”.",
};

/** What is stored, for how long and who sees it, in plain words. */
export default function PrivacyPage(): ReactNode {
  return (
    <div className="page max-w-xl gap-4">
      <h1>Privacy</h1>
      <p>There are no adverts and no tracking, and we keep no e-mail address.</p>
      <h2>What is stored, and for how long</h2>
      <Facts facts={STORED} />
      <h2>Who sees it</h2>
      <p>
        An account&apos;s name, scores, wins and losses are on the public leaderboards; a
        guest&apos;s are not. Anyone with the link to your open invitation sees your name, and so
        does whoever you play. A class sees your name there and your scores, including those from
        before you joined. Its teacher sees, and can download, your ladder level and your results
        since you joined, and can review those games. No teacher can sign in to an account, or as a
        guest.
      </p>
      <p>
        <Host /> can see all that is stored. They may keep backups, and the services they use may
        keep logs.
      </p>
      <h2>Your choices</h2>
      <p>
        On{" "}
        <Link href="/account" className="link">
          your account page
        </Link>
        , as a guest too, you can download your data, or delete it at once.
      </p>
      <section id="pupils" className="grid scroll-mt-4 grid-cols-1 gap-4 print:break-before-page">
        <h2>For parents: what is stored about a pupil</h2>
        <p>
          MARK is a number game that your child&apos;s teacher uses in lessons. A pupil has no
          account. They belong to one class, and get in with a card from their teacher. This part
          says what the site does; it is not a claim to meet any law, which is for the school to
          judge.
        </p>
        <Facts facts={ABOUT_PUPILS} />
      </section>
    </div>
  );
}

/** Some subjects, each with what there is to say of it. */
function Facts({ facts }: { facts: Record<string, string> }): ReactNode {
  return (
    <dl className="card divide-y divide-line py-1">
      {Object.entries(facts).map(([what, text]) => (
        <div key={what} className="py-3">
          <dt className="font-bold">{what}</dt>
          <dd className="text-muted">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
