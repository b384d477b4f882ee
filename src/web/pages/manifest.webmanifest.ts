import { settingIn } from "../../project/site/settings.ts";
import { href, siteJob, siteName } from "../site/paths.ts";

export function GET(): Response {
  const { settings } = siteJob();
  const { language, description, colours } = settings;
  return Response.json({
    id: href(""),
    name: siteName({ code: language }),
    description: settingIn(description, language, settings),
    lang: language,
    start_url: href(""),
    scope: href(""),
    display: "standalone",
    background_color: colours.light.paper,
    theme_color: colours.light.paper,
    icons: [192, 512].map((side) => ({ src: href(`icon-${side}.png`), sizes: `${side}x${side}`, type: "image/png" })),
  });
}
