import { FlaskConical, Pointer } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import {
  MetricStrip,
  Panel,
  Panels,
  RankedBars,
  Timeframes,
  type KeyFigure,
} from '#client/ui/charts/console.tsx';
import { Page, PageHeading } from '#client/ui/layout/page.tsx';
import { formatMoney } from '#shared/core/money.ts';
import styles from './dashboard-page.module.css';
import { DEMO_PATH } from './paths.ts';
import { THIS_MONTH, THIS_WEEK, TODAY, type SampleFigures } from './sample-figures.ts';
import { SAMPLE_CURRENCY, SAMPLE_SHOP_NAME } from './sample-shop.ts';

const PERIODS = [TODAY, THIS_WEEK, THIS_MONTH];

const SERIES = [
  { key: 'kiosk', label: 'Kiosk', colour: 'var(--accent)' },
  { key: 'counter', label: 'Counter', colour: '#c4852b' },
] as const;

const figure = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(SAMPLE_CURRENCY.locale, options);
const percent = (share: number): string => figure(share, { style: 'percent' });
const money = (cents: number): string => formatMoney(cents, SAMPLE_CURRENCY);

/** Every total and rate is worked out from the counts, so that the panels cannot disagree. */
export function DashboardPage(): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const period = PERIODS.find(({ timeframe }) => timeframe === chosen) ?? TODAY;
  const points = period.throughput.map(([label, kiosk, counter]) => ({ label, kiosk, counter }));
  const kioskOrders = points.reduce((sum, { kiosk }) => sum + kiosk, 0);
  const orders = points.reduce((sum, { counter }) => sum + counter, kioskOrders);

  return (
    <Page
      title="Kiosk dashboard"
      navigation={
        <LinkButton to={DEMO_PATH} variant="quiet" icon={Pointer}>
          Try the kiosk
        </LinkButton>
      }
    >
      <PageHeading eyebrow={`Sample data · ${SAMPLE_SHOP_NAME}`} title="Kiosk performance">
        <Timeframes
          choices={PERIODS.map(({ timeframe }) => ({ value: timeframe, label: timeframe }))}
          value={period.timeframe}
          onChange={setChosen}
        />
      </PageHeading>
      <MetricStrip metrics={keyFigures(period, orders)} />
      <Panels>
        <Panel
          title="Throughput"
          summary={`The kiosk took ${figure(kioskOrders)} of ${figure(orders)} orders.`}
        >
          <BarChart
            caption="Orders at the kiosk and the counter"
            pointHeading={period.interval}
            series={SERIES}
            points={points}
          />
        </Panel>
        <PromoPanel {...period.promo} kioskOrders={kioskOrders} />
        {/* The key sends each timeframe back to its first bundle. */}
        <BundlesPanel key={period.timeframe} {...period} />
        <PromptsPanel {...period} />
      </Panels>
    </Page>
  );
}

function keyFigures(period: SampleFigures, orders: number): KeyFigure[] {
  const { before, averageTicketCents, loyaltySignups, shrinkSavedKg, promo } = period;

  function trend(now: number, then: number): string {
    const change = Math.abs(100 * (now / then - 1)).toFixed(1);
    return `${now < then ? 'Down' : 'Up'} ${change}% on ${before.name}`;
  }

  return [
    { label: 'Orders', value: figure(orders), note: trend(orders, before.orders) },
    {
      label: 'Average ticket',
      value: money(averageTicketCents),
      note: trend(averageTicketCents, before.averageTicketCents),
    },
    { label: 'Loyalty sign-ups', value: figure(loyaltySignups), note: 'Joined at the kiosk' },
    {
      label: 'Shrink saved',
      value: figure(shrinkSavedKg, { style: 'unit', unit: 'kilogram' }),
      note: 'Sold before its date',
    },
    {
      label: 'Promo conversion',
      value: percent(promo.taken / promo.offered),
      note: `${promo.taken} of ${figure(promo.offered)} offers`,
    },
  ];
}

function PromoPanel(props: SampleFigures['promo'] & { kioskOrders: number }): ReactElement {
  const { product, taken, experiment, kioskOrders } = props;
  return (
    <section className={styles.promo} aria-label="Featured promo">
      <div>
        <p className={styles.eyebrow}>Featured promo</p>
        <h2>{product.name}</h2>
      </div>
      <img src={product.image} alt="" />
      <FigureList
        figures={{
          'Attachment rate': percent(taken / kioskOrders),
          'Attachment value': money(taken * product.priceCents),
        }}
      />
      <div className={styles.experiment}>
        <h3 className={styles.eyebrow}>
          <FlaskConical /> Experiment
        </h3>
        <p>{experiment}</p>
      </div>
    </section>
  );
}

function BundlesPanel({ bundles }: SampleFigures): ReactElement {
  const group = useId();
  const [selected, select] = useState(bundles[0]);
  return (
    <Panel
      title="Bundles"
      summary="What the kiosk offers with a cut, and what it adds to the ticket."
    >
      <div className={styles.bundles}>
        <fieldset>
          <legend className="visually-hidden">Bundle</legend>
          {bundles.map((bundle) => (
            <label key={bundle.name} className={styles.choice}>
              <img src={bundle.image} alt="" />
              <span>{bundle.name}</span>
              <input
                type="radio"
                name={group}
                checked={bundle === selected}
                onChange={() => select(bundle)}
              />
            </label>
          ))}
        </fieldset>
        {selected && (
          <section className={styles.detail} aria-label={selected.name} aria-live="polite">
            <FigureList
              figures={{
                'Ticket uplift': figure(selected.uplift, {
                  style: 'percent',
                  signDisplay: 'exceptZero',
                }),
                Conversion: percent(selected.conversion),
              }}
            />
            <h3>Attachments</h3>
            <ul>
              {selected.attachments.map(({ id, name, image, priceCents }) => (
                <li key={id}>
                  <img src={image} alt="" />
                  {name} <span>{money(priceCents)}</span>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </Panel>
  );
}

function PromptsPanel({ promo, loyaltySignups, prompts }: SampleFigures): ReactElement {
  const ranks = Object.entries({
    [`${promo.product.name} with that?`]: promo.taken,
    'Join the butcher’s club?': loyaltySignups,
    ...prompts,
  }).map(([key, count]) => ({ key, label: <q>{key}</q>, count, figure: figure(count) }));
  return (
    <Panel title="Prompts" summary="How many customers said yes.">
      <RankedBars ranks={ranks} />
    </Panel>
  );
}

/** Figures side by side, keyed by their labels. */
function FigureList({ figures }: { figures: Record<string, string> }): ReactElement {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
