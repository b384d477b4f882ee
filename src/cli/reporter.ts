import cliProgress from "cli-progress";
import type { Progress, Reporter } from "../base/report.ts";

/** A log gets a line for work that has run this long, and again each time as long. */
const LINE_EVERY_MS = 5000;

function lines(stream: NodeJS.WriteStream, label: string, total: number): Progress {
  let [count, said] = [0, Date.now()];
  return {
    advance(by = 1) {
      count += by;
      if (count >= total || Date.now() - said < LINE_EVERY_MS) return;
      said = Date.now();
      stream.write(`${label}: ${count} of ${total}\n`);
    },
    done() {
      if (count >= total) stream.write(`${label}: ${total} of ${total}\n`);
    },
  };
}

/** Progress bars on a terminal, and plain lines anywhere else. */
export function terminalReporter(): Reporter {
  const stream = process.stderr;
  const drawn = new Set<cliProgress.SingleBar>();
  const bar = (label: string, total: number): Progress => {
    const drawing = new cliProgress.SingleBar(
      {
        stream,
        // A function, since a label may hold braces of its own.
        format: (options, { progress, value }) =>
          `${cliProgress.Format.BarFormat(progress, options)} ${label}: ${value} of ${total}`,
        barsize: 24,
        clearOnComplete: true,
        // Leaving the terminal's settings alone means that no kill can leave them changed.
        linewrap: true,
        hideCursor: false,
        gracefulExit: false,
        forceRedraw: true,
      },
      cliProgress.Presets.shades_classic,
    );
    drawn.add(drawing);
    drawing.start(total, 0);
    return {
      advance: (by = 1) => drawing.increment(by),
      done() {
        drawn.delete(drawing);
        drawing.stop();
      },
    };
  };
  const interactive = stream.isTTY && process.env.TERM !== "dumb";
  return {
    note(message) {
      stream.write(`${drawn.size > 0 ? "\r\x1b[2K" : ""}${message}\n`);
    },
    progress: (label, total) => (interactive ? bar(label, total) : lines(stream, label, total)),
  };
}
