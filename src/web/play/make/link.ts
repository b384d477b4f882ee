import type { AnyPuzzle } from "../../../puzzle/family.ts";

const VERSION = 1;

/** Characters in a link's fragment, and bytes once it is inflated. An 8x8 with the longest names is inside both. */
export const LINK_LIMITS = { fragment: 100_000, inflated: 512 * 1024 } as const;

/** Each has a message under `make.link`. */
export type LinkFault = "empty" | "damaged" | "oversized" | "newer" | "unsound" | "slow";

export class LinkError extends Error {
  readonly fault: LinkFault;

  constructor(fault: LinkFault) {
    super(`The share link is refused: ${fault}.`);
    this.fault = fault;
  }
}

/** Opening works these out again, or does without them. */
const UNSHARED = ["id", "seed", "generator", "slot", "solution", "difficulty", "lexicon"];

/** The fragment of a share link. */
export async function packPuzzle(stored: AnyPuzzle): Promise<string> {
  const culprit = stored.culprit && { ...stored.culprit, item: undefined };
  const shared = Object.fromEntries(Object.entries({ ...stored, culprit }).filter(([key]) => !UNSHARED.includes(key)));
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Stops at the limit, so a small link cannot fill the memory. The stream's checksum finds any changed character. */
async function inflate(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let length = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      if ((length += chunk.length) > LINK_LIMITS.inflated) throw new LinkError("oversized");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited);
  return new Response(stream).text().catch(() => {
    throw new LinkError(length > LINK_LIMITS.inflated ? "oversized" : "damaged");
  });
}

/** The data in a fragment, not yet checked to be a puzzle. */
export async function unpackPuzzle(fragment: string): Promise<unknown> {
  if (fragment.length > LINK_LIMITS.fragment) throw new LinkError("oversized");
  // Mail wraps long links, and a sentence may leave its closing marks on one, which a browser escapes.
  const bare = fragment.replace(/^#|\s|%(20|0A|0D)/gi, "");
  if (bare === "") throw new LinkError("empty");
  const [, version, rest = ""] = /^(\d+)\.(.*)$/.exec(bare) ?? [];
  if (Number(version) > VERSION) throw new LinkError("newer");
  const [, base64] = /^([\w-]+)(?:%[\da-f]{2}|[^\w%-])*$/i.exec(rest) ?? [];
  if (Number(version) !== VERSION || !base64) throw new LinkError("damaged");
  try {
    return JSON.parse(await inflate(base64));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
}
