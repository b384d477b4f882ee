// Astro's own command, with its telemetry off on every system.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
await import("../node_modules/astro/astro.js");
