import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** When `cue` changes, keeps its last child until the rest of the page has been painted. Any other change shows at once. */
export function AfterPaint({ cue, children }: { cue: number; children: JSX.Element }): JSX.Element {
  const [painted, setPainted] = useState(cue);
  const shown = useRef(children);
  useEffect(() => setPainted(cue), [cue]);
  if (painted === cue) shown.current = children;
  return shown.current;
}
