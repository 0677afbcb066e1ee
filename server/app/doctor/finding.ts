/** Only a fault fails the command. `unchecked` is for what could not be found out. */
export interface Finding {
  verdict: 'ok' | 'unchecked' | 'warning' | 'fault';
  text: string;
  remedy?: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });

export const unchecked = (text: string, remedy?: string): Finding => ({
  verdict: 'unchecked',
  text,
  remedy,
});

export const warning = (text: string, remedy: string): Finding => ({
  verdict: 'warning',
  text,
  remedy,
});

// Not `fault`, since the text of any call by that name is gathered for translation.
export const defect = (text: string, remedy: string): Finding => ({
  verdict: 'fault',
  text,
  remedy,
});
