/** Daily cards by the calendar. A date is YYYY-MM-DD, by this device's clock. */
import { isoDay } from "../lib/format";
import { useTicks } from "../lib/hooks";
import type { Time } from "./times";

/** Noon, so that no change of the clocks moves it to another day. */
export const noonOf = (date: string): number => new Date(`${date}T12:00`).getTime();
export const daysOn = (date: string, days: number): string => isoDay(noonOf(date) + days * 864e5);
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !!noonOf(text) && isoDay(noonOf(text)) === text;

/** It changes at midnight on a page that stays open. */
export function useToday(): string {
  useTicks(1000);
  return isoDay(Date.now());
}

export const dailyTime = (all: Time[], date?: string): Time | undefined =>
  date ? all.find(({ occasion }) => occasion === date) : undefined;

/** The days in a row, up to today or yesterday, whose card was solved on the day itself or across its midnight. */
export function streakOf(all: Time[], today: string): number {
  const onTime = new Set(
    all.filter(({ at, ms, occasion = "" }) => isoDay(at - ms) <= occasion).map(({ occasion }) => occasion),
  );
  const last = onTime.has(today) ? today : daysOn(today, -1);
  let days = 0;
  while (onTime.has(daysOn(last, -days))) days++;
  return days;
}
