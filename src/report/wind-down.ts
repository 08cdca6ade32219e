// Apart from the other advice, because the guard's bundle carries it too.
export function windDownAdvice(folder: string): string {
  return `The run's time is nearly up. Start nothing new: finish what is open, and write a summary in ${folder}/notes.md.`;
}
