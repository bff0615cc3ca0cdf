package dev.boxwood.runtime.internal.step;

import static dev.boxwood.runtime.internal.step.Packet.ROW;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.tree.Tree;

/** Fetches the triangle that each of a packet's rays is tested against next. */
public final class Candidates {
  private Candidates() {}

  /** Takes from each ray of a set its lowest slot. Returns the rays that have more. */
  public static long takeEach(Packet packet, Tree tree, Flight flight, long set) {
    int[] rows = packet.ints;
    long more = 0;
    packet.columns = Flight.SIZE - 1;
    for (long left = set; left != 0; left &= left - 1) {
      int i = Long.numberOfTrailingZeros(left) & (Flight.SIZE - 1);
      RayState ray = flight.rays[i];
      int slots = ray.slots;
      rows[Packet.SLOT + i] = Integer.numberOfTrailingZeros(slots);
      rows[Packet.BLOCK + i] = ray.block;
      rows[Packet.TAG + i] = ray.heading;
      ray.slots = slots &= slots - 1;
      more |= (long) (-slots >>> 31) << i;
    }
    fetch(packet, tree, set);
    return more;
  }

  /** Takes one triangle for all rays of a heading. */
  public static void takeOne(Packet packet, Tree tree, int heading, int block, int slot) {
    int[] rows = packet.ints;
    packet.columns = 0;
    rows[Packet.SLOT] = slot;
    rows[Packet.BLOCK] = block;
    rows[Packet.TAG] = heading;
    fetch(packet, tree, 1);
    // A vector reads four columns.
    for (int at = Packet.CORNERS; at <= Packet.TAG; at += ROW) {
      rows[at + 3] = rows[at + 2] = rows[at + 1] = rows[at];
    }
  }

  /** Loads the corners and the tag, in whose place each column holds a heading. */
  private static void fetch(Packet packet, Tree tree, long set) {
    int[] rows = packet.ints;
    for (; set != 0; set &= set - 1) {
      int i = Long.numberOfTrailingZeros(set) & (Flight.SIZE - 1);
      int slot = rows[Packet.SLOT + i];
      int block = rows[Packet.BLOCK + i];
      int heading = rows[Packet.TAG + i];
      long row = Tree.rowBytes(block);
      long lane = tree.block(block) + (slot & 7) * 4L + LeafLayout.ROWS;
      int tag = tree.intAt(lane + (3 * LeafLayout.POINTS + (slot >>> 3 & 1)) * row);
      long u = lane + Heading.axis(heading, 0) * row * LeafLayout.POINTS;
      long v = lane + Heading.axis(heading, 1) * row * LeafLayout.POINTS;
      long w = lane + Heading.axis(heading, 2) * row * LeafLayout.POINTS;
      rows[Packet.TAG + i] = tag;
      // In the source's order of corners, so that no bit of the result depends on the tree.
      int points = LeafLayout.corners(slot, tag);
      long point = (points & 3) * row;
      rows[Packet.CORNERS + i] = tree.intAt(u + point);
      rows[Packet.CORNERS + ROW + i] = tree.intAt(v + point);
      rows[Packet.CORNERS + 2 * ROW + i] = tree.intAt(w + point);
      point = (points >>> 2 & 3) * row;
      rows[Packet.CORNERS + 3 * ROW + i] = tree.intAt(u + point);
      rows[Packet.CORNERS + 4 * ROW + i] = tree.intAt(v + point);
      rows[Packet.CORNERS + 5 * ROW + i] = tree.intAt(w + point);
      point = (points >>> 4 & 3) * row;
      rows[Packet.CORNERS + 6 * ROW + i] = tree.intAt(u + point);
      rows[Packet.CORNERS + 7 * ROW + i] = tree.intAt(v + point);
      rows[Packet.CORNERS + 8 * ROW + i] = tree.intAt(w + point);
    }
  }
}
