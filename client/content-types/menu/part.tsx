// What a list on a whole screen can do without: the other styles, zones and walls.
import { Fragment, useContext, type ReactElement, type ReactNode } from 'react';
import type { Look } from '#client/drawing/look.ts';
import { Photo } from '#client/drawing/photo.tsx';
import { PricesContext, smallCopyOf } from '#client/drawing/prices.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { textsIn } from '#shared/catalogue/texts.ts';
import type { BoardStyle } from '#shared/content/menu/styles.ts';
import { footnotesFor } from './footnotes.ts';
import styles from './part.module.css';
import type { Additions } from './columns.tsx';

export { planBox } from './plan-box.ts';

const UNBROKEN_MARKS = 5;

export function additionsFor(style: BoardStyle, board: Product[], look: Look): Additions {
  const className = styles.sheet;
  if (style === 'list') return { className };
  if (style === 'photos') {
    const pictureOf = (product: Product): ReactElement => (
      <Picture image={product.image} name={textsIn(product, look.t.language).name} />
    );
    return { className, pictureOf };
  }

  const notesOf = footnotesFor(board, look);
  function marksOf(product: Product): ReactNode {
    const marks = notesOf([product]).map(({ mark }) => mark);
    // A number must never be broken, so a long list breaks only after a few whole ones.
    const runs = marks
      .map((_, at) => marks.slice(at, at + UNBROKEN_MARKS))
      .filter((_, at) => at % UNBROKEN_MARKS === 0);
    const texts = runs.map((run, at) => run.join(',') + (at < runs.length - 1 ? ',' : ''));
    return texts.map((text, at) => (
      <Fragment key={at}>
        {at > 0 && <wbr />}
        <sup dir="ltr">{text}</sup>
      </Fragment>
    ));
  }
  const legendOf = (products: Product[]): ReactElement => (
    <dl className={styles.legend} dir="ltr">
      {notesOf(products).map(({ mark, words, secondWords }) => (
        <div key={mark}>
          <dt>{mark}</dt>{' '}
          <dd>
            <bdi>{words}</bdi>
            {secondWords && <i lang={look.secondT?.language}>{secondWords}</i>}
          </dd>{' '}
        </div>
      ))}
    </dl>
  );
  return { className, marksOf, legendOf };
}

/** The name's first letter stands in for a picture that there is not, or not yet. */
function Picture({ image, name }: { image?: string; name: string }): ReactElement {
  const { urlOf = (url: string) => url } = useContext(PricesContext) ?? {};
  return (
    <figure data-initial={Array.from(name)[0]}>
      {image && <Photo url={urlOf(smallCopyOf(image))} fit="cover" backdrop="#fff" />}
    </figure>
  );
}
