import type { Grammar } from "./language.ts";

export function withArticle(name: string, { articles }: Grammar): string {
  const word = name.toLowerCase();
  let [article, longest] = ["", -1];
  for (const [candidate, beginnings] of Object.entries(articles))
    for (const beginning of beginnings)
      if (beginning.length > longest && word.startsWith(beginning)) [article, longest] = [candidate, beginning.length];
  return article ? `${article} ${name}` : name;
}
