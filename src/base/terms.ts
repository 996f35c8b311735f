interface Source {
  source: string;
  /** Null or absent where the licence is not known. */
  nonCommercial?: boolean | null;
  use?: string;
}

/** True if any source is non-commercial, else null if any licence is unknown. */
export function isNonCommercial(sources: readonly Source[]): boolean | null {
  if (sources.some(({ nonCommercial }) => nonCommercial)) return true;
  return sources.every(({ nonCommercial }) => nonCommercial === false) ? false : null;
}

/** For a model's card: what its sources mean for a user, and `remedy` if they restrict it. */
export function termsOf(sources: readonly Source[], remedy: string): string {
  const restricting = sources
    .filter(({ nonCommercial }) => nonCommercial)
    .map(({ source, use }) => (use ? `${source} (${use})` : source));
  if (restricting.length > 0)
    return `Non-commercial, through: ${restricting.join('; ')}. ${remedy}`;
  return isNonCommercial(sources) === null
    ? 'Not all the licences of its sources are known.'
    : 'No source is non-commercial. Keep to the licence of each, and credit it.';
}
