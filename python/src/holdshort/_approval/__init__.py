from .decorator import requires_approval

__all__ = ["requires_approval"]
