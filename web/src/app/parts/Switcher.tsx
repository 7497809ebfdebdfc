// A few views, of which one shows.

interface Props<View extends string> {
  label: string;
  /** Each view's name for the user. */
  views: Record<View, string>;
  current: View;
  onSwitch: (view: View) => void;
}

export function Switcher<View extends string>({ label, views, current, onSwitch }: Props<View>) {
  return (
    <div class="switcher" role="group" aria-label={label}>
      {(Object.keys(views) as View[]).map((view) => (
        <button key={view} aria-pressed={view === current} onClick={() => onSwitch(view)}>
          {views[view]}
        </button>
      ))}
    </div>
  );
}
