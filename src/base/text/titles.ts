const TITLE =
  /^(the|an?|mrs?|ms|miss|dr|doctor|sir|lady|lord|aunt|uncle|captain|professor|prof|colonel|frau|herr|doktor|tante|onkel|oma|opa|señora?|sra?|dra|doña|tía|tío|abuel[oa])\.?\s+(?=\S)/i;

/** A name without the title that many may share, such as "Mrs" or "Herr". */
export const untitled = (name: string): string => name.replace(TITLE, "");
