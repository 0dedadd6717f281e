import { call } from "./client";

/** The first puzzle in a file of any format that the server reads. */
export const checkPuzzle = (file: Blob | string) =>
  call((api) =>
    api.POST("/sudoku/check", {
      body: "",
      bodySerializer: () => new Blob([file]),
      headers: { "Content-Type": "application/octet-stream" },
    }),
  );

export const numberedCard = (number: number) =>
  call((api) => api.GET("/sudoku/cards/{number}", { params: { path: { number } } }));

export const freshCard = () => call((api) => api.POST("/sudoku/cards"));

export const dailyCard = (day: string) =>
  call((api) => api.GET("/sudoku/daily/{day}", { params: { path: { day } } }));

export const practicePuzzle = (effort: number) =>
  call((api) => api.POST("/sudoku/practice", { body: { effort } }));
