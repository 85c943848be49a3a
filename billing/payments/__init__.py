"""Collects payments. Every charge goes through `charge.charge`."""
