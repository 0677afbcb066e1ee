import { createContext, use, type ComponentType } from 'react';
import { ENGLISH } from '#shared/core/message.ts';

/** Holds what `t` now is, so that a change of language can redraw the app without remounting it. */
export const SpokenContext = createContext(ENGLISH);

/** For a component that its parent does not redraw, such as a `memo`. */
export function useLanguageChanges(): void {
  use(SpokenContext);
}

/** The same for one whose element is made only once, as a route's or a dialog's is. */
export function followingLanguage(Component: ComponentType): ComponentType {
  return function FollowingLanguage() {
    useLanguageChanges();
    return <Component />;
  };
}
