package javafx.util;

import java.util.AbstractMap;

/** The Pair that interview sites provide. In a package, so that the learner's own Pair wins. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
