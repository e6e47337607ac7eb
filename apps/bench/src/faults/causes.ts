export interface Cause {
  name: string;
  wording: RegExp;
  /** The message promises that no run began, so the caller asks again and the promise is put to the test. */
  isSafeToRepeat: boolean;
}

/** A message explains a failure only if it names one of these. `fetch failed` or a bare 502 does not. */
const CAUSES: Cause[] = [
  {
    name: "Dust answered 5xx to the question, which may have started",
    wording: /Dust answered 5\d\d.*may have taken effect/s,
    isSafeToRepeat: false,
  },
  {
    name: "Dust reset the connection, and the question may have started",
    wording: /No reply from Dust.*may have taken effect/s,
    isSafeToRepeat: false,
  },
  { name: "Dust was too slow for the call", wording: /Dust did not reply within/, isSafeToRepeat: false },
  {
    name: "Dust stayed unavailable through every retry",
    wording: /Dust answered 5\d\d.*Try again shortly|No reply from Dust.*Check the network/s,
    isSafeToRepeat: true,
  },
  {
    name: "The replica was stopping, and had not started the call",
    wording: /The server is (stopping and did not start|shutting down\. Nothing was sent)/,
    isSafeToRepeat: true,
  },
  {
    name: "The proxy lost the replica, and the call may have started",
    wording: /The proxy got no reply from a replica/,
    isSafeToRepeat: false,
  },
];

export function causeOf(message: string): Cause | undefined {
  return CAUSES.find(({ wording }) => wording.test(message));
}
