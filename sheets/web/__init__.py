"""The web page. Its routes are private: they may change in any release."""
