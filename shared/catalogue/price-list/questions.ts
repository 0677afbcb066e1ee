// Where a row can be read in two ways, the person who wrote it decides.
import { msg, type Message, type Translate } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Question } from './preview.ts';

interface Doubt<Value extends string> extends Pick<Question, 'topic' | 'row'> {
  text: Message;
  /** Each answer's label. */
  choices: Record<Value, Message>;
  /** What is taken until a person says otherwise, so that no row has to wait. */
  assumed?: NoInfer<Value>;
}

export class Unanswered extends Refusal {
  constructor(question: Message) {
    super(
      'invalid-input',
      msg('{question} The row is left out until this is answered.', { question }),
    );
  }
}

export interface Questions {
  /** The answer, if one has been given. Rows that raise the very same doubt share a question. */
  ask: <Value extends string>(doubt: Doubt<Value>) => Value | undefined;
  /** The same, for a row that cannot be read without it. Throws `Unanswered`. */
  insist: <Value extends string>(doubt: Doubt<Value>) => Value;
  asked: () => Question[];
}

/** `answers` is as in `group.4:add,title:group`. A topic alone answers the rest of its questions. */
export function createQuestions(t: Translate, answers = ''): Questions {
  const given = new Map(answers.split(',').map((each) => [each.split(':')[0], each.split(':')[1]]));
  const asked = new Map<string, Question>();

  function ask<Value extends string>({
    choices,
    assumed,
    ...doubt
  }: Doubt<Value>): Value | undefined {
    const values = Object.keys(choices) as Value[];
    const text = t(doubt.text);
    const question = asked.get(text) ?? {
      ...doubt,
      text,
      id: `${doubt.topic}.${doubt.row}`,
      choices: values.map((value) => ({ value, label: t(choices[value]) })),
    };
    const chosen = given.get(question.id) ?? given.get(question.topic);
    const answer = values.find((value) => value === chosen);
    asked.set(text, { ...question, answer: answer ?? assumed });
    return answer;
  }

  return {
    ask,
    insist(doubt) {
      const answer = ask(doubt);
      if (answer === undefined) throw new Unanswered(doubt.text);
      return answer;
    },
    asked: () => [...asked.values()].sort((a, b) => a.row - b.row),
  };
}
