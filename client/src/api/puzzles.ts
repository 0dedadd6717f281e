import { asBytes, call } from "./client";
import type { DrillAnswer, HintWanted, NewPuzzle, Technique } from "./types";

/** The first puzzle in a file of any format that the server reads. */
export const checkPuzzle = (file: Blob | string) => call((api) => api.POST("/sudoku/check", asBytes(file)));

/** `corners` are those of the grid, each an x and a y from 0 to 1. */
export function scanPhoto(photo: Blob, corners?: number[][]) {
  const query = { corners: corners?.flatMap((spot) => spot.map((share) => Number(share.toFixed(4)))).join() };
  return call((api) => api.POST("/sudoku/scan", { ...asBytes(photo), params: { query } }));
}

export const numberedCard = (number: number) =>
  call((api) => api.GET("/sudoku/cards/{number}", { params: { path: { number } } }));

export const freshCard = (size: NewPuzzle["size"] = 9) =>
  call((api) => api.POST("/sudoku/cards", { body: { size } }));

export const dailyCard = (day: string) =>
  call((api) => api.GET("/sudoku/daily/{day}", { params: { path: { day } } }));

export const practicePuzzle = (effort: number) =>
  call((api) => api.POST("/sudoku/practice", { body: { effort } }));

export const newPuzzle = (body: NewPuzzle) => call((api) => api.POST("/sudoku/puzzles", { body }));

export const drawnHint = (body: HintWanted) => call((api) => api.POST("/sudoku/hint", { body }));

export const newDrill = (technique: Technique, seed: number, size: 4 | 6 | 9 = 9) =>
  call((api) => api.POST("/sudoku/drills", { body: { technique, seed, size } }));

export const judgeAnswer = (body: DrillAnswer) => call((api) => api.POST("/sudoku/drills/answer", { body }));
