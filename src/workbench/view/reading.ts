import type { Wording } from "../../generate/proofread/part.ts";

/** What a clue's sentence was found to say. */
export interface ReadBack {
  status: "proved" | "unread" | "differs";
  /** In plain words, for the user. */
  message: string;
}

export function readBackOf(wording: Wording | undefined): ReadBack {
  if (!wording) return { status: "proved", message: "It says what the clue says." };
  const { status, says, logic, reason, lacks } = wording;
  const found =
    status === "differs"
      ? `This now means something else: ${reason ?? "its amount is wrong"}.`
      : `Zebrapress cannot check these words${reason ? `: ${reason}` : ""}.`;
  const parts = [
    found,
    lacks && `They seem to lack ${lacks.join(" and ")}.`,
    says && `It says “${says}”`,
    logic && `The clue is “${logic}”`,
  ];
  return { status, message: parts.filter(Boolean).join("\n") };
}
