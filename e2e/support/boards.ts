import { fileForm } from '#server/testing/client.ts';

const KINDS = [
  'Smoked',
  'Free-range',
  'Honey-glazed',
  'Peppered',
  'Farmhouse',
  'Spiced',
  'Dry-aged',
  'Wild garlic',
];
const CUTS = [
  'bacon',
  'pork sausages',
  'chicken thighs',
  'ham',
  'lamb shoulder',
  'beef brisket',
  'game pie',
  'duck breast',
  'Scotch egg',
  'meatballs',
];
export const TWELVE_GROUPS = [
  'Beef',
  'Pork',
  'Lamb',
  'Poultry',
  'Game',
  'Sausages',
  'Pies',
  'Cold cuts',
  'Barbecue',
  'Ready to cook',
  'Cheese',
  'Larder',
];
const ALLERGENS = [
  [],
  ['Gluten'],
  ['Mustard', 'Celery'],
  ['Gluten', 'Eggs', 'Milk'],
  ['Sulphites', 'May contain Nuts'],
  ['Garlic'],
];

const GERMAN_NAMES = {
  Rindfleisch: `Rinderfilet vom Weideochsen; Rumpsteak; Entrecôte, 28 Tage trocken gereift;
    Tafelspitz; Rinderrouladen aus der Oberschale; Sauerbraten, hausgemacht eingelegt;
    Rindergulasch; Suppenfleisch mit Knochen; Ochsenbäckchen; Rinderhackfleisch; Beinscheiben`,
  Schweinefleisch: `Schweinefilet; Schnitzel aus der Oberschale; Krustenbraten mit Schwarte;
    Kasseler Rippenspeer; Nackensteak in Kräutermarinade; Schweinebauch; Stielkotelett;
    Hackfleisch gemischt; Schweinshaxe, gepökelt; Cordon bleu`,
  Geflügel: `Hähnchenbrustfilet; Maishähnchenkeule; Putenschnitzel;
    Putengeschnetzeltes Züricher Art; Barbarie-Entenbrust; Suppenhuhn`,
  'Brat- und Brühwurst': `Original Thüringer Rostbratwurst; Nürnberger Rostbratwürstchen;
    Münchner Weißwurst; Wiener Würstchen; Käsekrainer; Fleischwurst im Ring;
    Bayerischer Leberkäse; Pizzaleberkäse; Debrecziner; Regensburger; Currywurst; Bockwurst`,
  Aufschnitt: `Bierschinken; Jagdwurst; Mortadella mit Pistazien; Gelbwurst mit Petersilie;
    Paprikalyoner; Kalbsleberwurst im Golddarm; Grobe Hausmacher Leberwurst; Zungenblutwurst;
    Zwiebelmettwurst; Rügenwalder Teewurst; Schwartenmagen; Pfeffersalami;
    Fenchelsalami, luftgetrocknet`,
  Schinken: `Schwarzwälder Schinken; Gekochter Hinterschinken; Wacholderschinken;
    Lachsschinken; Südtiroler Bauernspeck; Rosmarinschinken; Bündnerfleisch; Pastrami;
    Roastbeef, rosa gebraten`,
  Feinkostsalate: `Hausgemachter Fleischsalat; Schwäbischer Kartoffelsalat;
    Schweizer Wurstsalat; Geflügelsalat mit Mandarinen; Eiersalat mit Schnittlauch;
    Krautsalat mit Speck; Heringssalat mit Roter Bete; Waldorfsalat; Obatzda`,
  'Heiße Theke': `Leberkässemmel; Frikadelle mit Senf und Brötchen; Schnitzelbrötchen;
    Halbes Grillhähnchen; Schwäbische Maultaschen; Königsberger Klopse mit Kapernsoße;
    Gulaschsuppe; Kohlroulade mit Salzkartoffeln; Linseneintopf mit Würstchen;
    Schweinebraten mit Knödel`,
};

const withDetails = (products: { name: string; group: string }[]) =>
  products.map((product, at) => ({
    ...product,
    description: at % 3 === 0 ? 'From a farm in the next valley' : '',
    allergens: ALLERGENS[at % 6].join(', '),
    unit: ['each', 'kg', '100 g'][at % 3],
    price: ((290 + ((at * 370) % 4000)) / 100).toFixed(2),
  }));

/** A butcher's counter of up to 80 products, no two with the same name. Every fifth has `ending`. */
export const counterOf = (count, groups, ending = '') =>
  withDetails(
    Array.from({ length: count }, (_, at) => ({
      name: `${KINDS[at % 8]} ${CUTS[(Math.floor(at / 8) + (at % 8) * 3) % 10]}${at % 5 === 0 ? ending : ''}`,
      group: groups[Math.floor((at * groups.length) / count)],
    })),
  );

/** Eighty products in eight groups. */
export const GERMAN_COUNTER = withDetails(
  Object.entries(GERMAN_NAMES).flatMap(([group, names]) =>
    names.split(/;\s+/).map((name) => ({ name, group })),
  ),
);

/** As one price list, whose headings are the products' keys. */
export async function importProducts(owner, products) {
  const rows = [Object.keys(products[0]), ...products.map(Object.values)];
  const list = rows.map((cells) => cells.join('\t')).join('\n');
  const send = (step) => owner.ok('POST', `/api/price-list/${step}`, fileForm(list, 'list.csv'));
  await send(`import?token=${(await send('preview')).token}`);
}
