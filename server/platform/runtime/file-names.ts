/** Windows gives a whole path 260 characters, and Linux and Android give a name 255 bytes. */
const MAX_STEM_BYTES = 100;
/** With the marks that reverse the direction of text, which can disguise an extension. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069<>:"/\\|?*]/gu;
const DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

function safeStem(wanted: string): string {
  let stem = '';
  for (const character of wanted.normalize().replace(UNSAFE, '_')) {
    if (Buffer.byteLength(stem + character) > MAX_STEM_BYTES) break;
    stem += character;
  }
  stem = stem.replace(/^[.\s]+|[.\s]+$/g, '');
  return stem === '' || DEVICE.test(stem) ? `_${stem}` : stem;
}

/** Names the files of one folder so that every system can store them, and none replaces another. */
export function createFileNamer(): (stem: string, extension: string) => string {
  const lastCopies = new Map<string, number>();
  // Windows and macOS take no notice of case.
  const keyOf = (name: string): string => name.toLowerCase().toUpperCase().normalize();
  return (wanted, extension) => {
    const stem = safeStem(wanted);
    let name = `${stem}.${extension}`;
    const first = keyOf(name);
    let copy = lastCopies.get(first) ?? 1;
    while (lastCopies.has(keyOf(name))) name = `${stem} (${(copy += 1)}).${extension}`;
    lastCopies.set(keyOf(name), 1).set(first, copy);
    return name;
  };
}
