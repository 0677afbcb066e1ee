// The server is what follows the last @, so a password may hold any character as it was typed.
const PARTS = /^(smtps?:)(?:\/\/)?(?:([^:]*)(?::(.*))?@)?([^@]*)$/i;
// Set aside first, since an option's value may hold an @ too, as a proxy's address does.
const OPTIONS = /\?(?:[\w.-]+&)*[\w.-]+=.*/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/i;
// Nodemailer's spellings of true and false.
const WAIVER =
  /[?&](?:requireTLS=(?:false|no|off|0)|(?:ignore|opportunistic)TLS=(?:true|yes|on|1))(?:&|$)/i;

/** Text that does not decode, such as `100%`, was never encoded. */
function encodedOnce(text: string): string {
  try {
    return encodeURIComponent(decodeURIComponent(text));
  } catch {
    return encodeURIComponent(text);
  }
}

/** `SMTP_URL` as people type it, made into a proper URL. Gives nothing if it cannot be read. */
export function tidyMailUrl(typed: string): string | undefined {
  const options = OPTIONS.exec(typed)?.[0] ?? '';
  const [, scheme, user = '', password = '', server] = PARTS.exec(typed.replace(OPTIONS, '')) ?? [];
  if (!scheme) return undefined;
  const login = user || password ? `${encodedOnce(user)}:${encodedOnce(password)}@` : '';
  const url = `${scheme}//${login}${server}${options}`;
  return URL.canParse(url) ? url : undefined;
}

/** Anyone on the way can strip the offer of STARTTLS, so a password must not depend on it. */
export function mustEncrypt(url: string): boolean {
  const { password, hostname, search } = new URL(url);
  return password !== '' && !LOOPBACK.test(hostname) && !WAIVER.test(search);
}
