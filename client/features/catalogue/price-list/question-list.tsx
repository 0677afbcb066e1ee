import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Question } from '#shared/catalogue/price-list/preview.ts';
import { Entry, EntryList } from './entries.tsx';
import styles from './preview.module.css';
import type { Answers } from './requests.ts';

interface QuestionListProps {
  questions: Question[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

export function QuestionList({ questions, answers, onChange }: QuestionListProps): ReactElement {
  const answerTo = ({ id, topic, answer }: Question): string | undefined =>
    answers[id] ?? answers[topic] ?? answer;

  function entry(question: Question): ReactElement {
    const { id, topic, row, text, choices } = question;
    const answer = answerTo(question);
    const alike = questions.filter(
      (other) =>
        other.topic === topic &&
        other !== question &&
        !answers[other.id] &&
        other.choices.some(({ value }) => value === (answer ?? choices[0]?.value)),
    );
    return (
      <Entry key={id} row={row}>
        <fieldset className={styles.question}>
          <legend>{text}</legend>
          {choices.map(({ value, label }) => (
            <Checkbox
              key={value}
              label={label}
              radioName={id}
              checked={value === answer}
              onChange={() => onChange({ ...answers, [id]: value })}
            />
          ))}
          {/* It keeps its place, so that no answer moves the next question under a finger. */}
          {questions.some((other) => other.topic === topic && other !== question) && (
            <Button
              variant="quiet"
              disabled={!answer || alike.every((other) => answerTo(other) === answer)}
              onClick={() => answer && onChange({ ...answers, [id]: answer, [topic]: answer })}
            >
              {t('Answer the rest like this')}
            </Button>
          )}
        </fieldset>
      </Entry>
    );
  }

  return (
    <EntryList title={t('Questions')} items={questions}>
      {entry}
    </EntryList>
  );
}
