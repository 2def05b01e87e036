/** The layout draws the queue. */
export default function ReviewsPage(): null {
  return null;
}
