import { useState, type ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import styles from './named-links.module.css';

const FIRST_SHOWN = 6;

/** Links to the first few, and to the rest when asked. */
export function NamedLinks<Named extends { id: string; name: string }>(props: {
  of: readonly Named[];
  linkTo: (named: Named) => LinkProps;
}): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? props.of : props.of.slice(0, FIRST_SHOWN);
  return (
    <>
      {shown.length > 0 && (
        <ul className={styles.links}>
          {shown.map((each) => (
            <li key={each.id}>
              <Link {...props.linkTo(each)}>
                <bdi>{each.name}</bdi>
              </Link>
            </li>
          ))}
        </ul>
      )}
      {shown.length < props.of.length && (
        <Button onClick={() => setShowsAll(true)}>{t('Show all')}</Button>
      )}
    </>
  );
}
