/** The end of a help page. Keys say what the command lines do. */
export function examples(lines: Record<string, string>): string {
  const shown = Object.entries(lines).map(([what, line]) => `  # ${what}\n  tswarp ${line}`);
  return `\nExamples:\n${shown.join('\n\n')}`;
}

export const FILES = 'text, CSV, .npy, .f32, .f64 or WFDB; - is standard input';
export const OUTPUTS = '.npy, .f64, .f32, .csv, .tsv or .txt';
