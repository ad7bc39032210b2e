/** The end of a help page. Keys say what the command lines do. */
export function examples(lines: Record<string, string>): string {
  const shown = Object.entries(lines).map(([what, line]) => `  # ${what}\n  tswarp ${line}`);
  return `\nExamples:\n${shown.join('\n\n')}`;
}

export const FILES =
  'text, CSV, xlsx, JSON, .npy, Parquet, WAV, EDF, WFDB and more; - is standard input';
export const OUTPUTS = '.npy, .f64, .f32, .csv, .tsv or .txt';
