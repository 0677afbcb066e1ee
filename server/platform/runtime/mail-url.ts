// The server is what follows the last @, so a password may hold any character as it was typed.
const PARTS = /^(smtps?:\/\/)(?:([^:]*)(?::(.*))?@)?([^@/?#]+\/?(?:\?[^@#]*)?)$/i;
// An @ in an option's value would make the server out of whatever follows it.
const OPTION = /\?[\w.]+=/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/i;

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
  const [, scheme, user = '', password = '', server] = PARTS.exec(typed) ?? [];
  if (!scheme || OPTION.test(`${user}:${password}`)) return undefined;
  const login = user || password ? `${encodedOnce(user)}:${encodedOnce(password)}@` : '';
  const url = `${scheme}${login}${server}`;
  return URL.canParse(url) ? url : undefined;
}

/** Anyone on the way can strip the offer of STARTTLS, so a password must not depend on it. */
export function mustEncrypt(url: string): boolean {
  const { password, hostname, searchParams } = new URL(url);
  const isWaived =
    searchParams.get('requireTLS') === 'false' || searchParams.get('ignoreTLS') === 'true';
  return password !== '' && !LOOPBACK.test(hostname) && !isWaived;
}
