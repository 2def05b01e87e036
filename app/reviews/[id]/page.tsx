/** The layout draws the queue, with this review selected. */
export default function ReviewPage(): null {
  return null;
}
