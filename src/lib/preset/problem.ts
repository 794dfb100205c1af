/** Why a file cannot be read, and where. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
}

export function describeProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column} ${message}`;
}
