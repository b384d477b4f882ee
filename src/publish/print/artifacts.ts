// The browser tags what a screen reader should read, and leaves the rest unmarked: labels, running heads and rules.

/** A whole text object, or a line that opens or closes marked content or a graphics state. */
const BOUNDARY = /^(BT\n[^]*?\nET|.*B[DM]C|EMC|q|Q)$/m;
const PAINTS = /(?:^|\s)(?:ET|[SsfBb]|[fBb]\*|Do|sh)$/m;

/** A page's operators, with all that is painted outside its tags marked as an artifact. */
export function withArtifactsMarked(operators: string): string {
  let depth = 0;
  return operators
    .split(BOUNDARY)
    .map((part) => {
      if (part === "EMC") depth--;
      else if (/^.*B[DM]C$/.test(part)) depth++;
      else if (depth === 0 && PAINTS.test(part) && !part.includes("/MCID")) return `\n/Artifact BMC\n${part}\nEMC\n`;
      return part;
    })
    .join("");
}
