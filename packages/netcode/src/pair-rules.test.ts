import { expect, test } from 'vitest';
import { RULE_COURSES, runCourse } from './testing/rule-courses.ts';

test.each(Object.entries(RULE_COURSES))('at 250 ms, a robot on the %s course is never corrected', (_, course) => {
  expect(runCourse(course, 250, 4500)).toMatchObject({ corrections: 0, resyncs: 0 });
});
