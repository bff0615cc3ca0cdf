package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.BuildSettings;
import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.proto.Vector;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.Lease;
import dev.boxwood.runtime.internal.tree.Remainders;
import dev.boxwood.runtime.internal.tree.Tree;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** An open file. */
public final class BakedMesh {
  public final Tree tree;
  public final Gate gate;
  public final Header header;
  public final Attributes attributes;
  public final Shell shell;

  /** Whether the front is the side from which the corners run clockwise. */
  public final boolean flipped;

  /** Whether some triangle is in more than one leaf. */
  public final boolean hasCopies;

  private final MemorySegment segment;
  private final Lease lease;
  private final boolean hasFaces;

  BakedMesh(String name, Header header, MemorySegment segment, Gate gate, Lease lease) {
    tree = tree(name, header, segment);
    this.gate = gate;
    this.header = header;
    this.segment = segment;
    this.lease = lease;
    attributes = new Attributes(tree, gate, header, segment);
    shell = new Shell(tree, attributes, header);
    hasFaces = attributes.faces.bytes() > 0;
    BuildSettings settings = header.getSettings();
    flipped = settings.getClockwise() ^ settings.getLeftHanded() ^ settings.getReverseOrientation();
    MeshSummary mesh = header.getMesh();
    hasCopies =
        header.getTree().getStoredTriangles()
            != mesh.getTriangles() - mesh.getDegenerateTriangles();
  }

  private static Tree tree(String name, Header header, MemorySegment segment) {
    double[] origin = coordinates(header.getOrigin());
    Table nodes = Table.find(header, BvhFile.NODES_FIELD_NUMBER);
    Table leaves = Table.find(header, BvhFile.LEAVES_FIELD_NUMBER);
    return new Tree(
        name,
        segment,
        new Tree.Span(nodes.offset(), nodes.span()),
        new Tree.Span(leaves.offset(), leaves.span()),
        header.getStoredDepth(),
        origin,
        remainders(header, segment));
  }

  private static @Nullable Remainders remainders(Header header, MemorySegment segment) {
    Table table = Table.find(header, BvhFile.REMAINDERS_FIELD_NUMBER);
    return table.bytes() == 0
        ? null
        : new Remainders(
            segment.asSlice(table.offset(), table.span()),
            table.chunkShift(),
            header.getMesh().getTriangles());
  }

  private static double[] coordinates(Vector vector) {
    return new double[] {vector.getX(), vector.getY(), vector.getZ()};
  }

  public int face(int triangle) {
    return hasFaces ? attributes.word(attributes.faces, triangle) : triangle;
  }

  /** Checks everything, whatever the mode of opening left out. */
  public void verify() throws IOException {
    FileScan.check(tree.name, new ByteSource.OfSegment(segment), header);
    TreeAudit.check(this);
    attributes.audit(header.getMesh());
    shell.audit();
  }

  public void close() {
    gate.close();
    lease.free();
  }
}
